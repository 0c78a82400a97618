#include "app/runner/art_exchange.hpp"

#include <algorithm>

#include "app/files/mods.hpp"

namespace gabion::runner {
namespace {

template <class T>
bool has_result(const std::future<T>& future) {
    return future.valid() && future.wait_for(net::Time(0)) == std::future_status::ready;
}

}  // namespace

ArtExchange::Packed ArtExchange::pack(const std::optional<std::vector<std::string>>& mods,
                                      const std::vector<ArtOffer>& offered) {
    files::Content content = files::find_content(mods.value_or(std::vector<std::string>())).value_or(files::Content(1));
    // A successor who lacks the mods passes on what the last host sent.
    for (const ArtOffer& offer : mods ? std::vector<ArtOffer>() : offered) {
        if (const files::Path source = files::find_art(offer); !source.empty()) {
            files::add_art(content, {&source, 1});
            content.back().about.id = offer.mod;
        }
    }
    Packed packed;
    std::size_t total = 0;
    for (const files::ModFolder& mod : std::span(content).subspan(1)) {
        auto zip = files::pack_art(mod);
        if (zip && !*zip) continue;
        if (zip && (total + (*zip)->bytes.size() > net::kLargestArt || packed.zips.size() == GameOptions::kMostChoices))
            zip = fail("it would pass the limit of {} MB, or of {} mods", net::kLargestArt >> 20U,
                       GameOptions::kMostChoices);
        if (!zip) {
            packed.news.push_back(
                {fmt::format("Guests are not sent the art of {}: {}.", in_quotes(mod.about.id), zip.error()), true});
            continue;
        }
        total += (*zip)->bytes.size();
        packed.zips.push_back(std::move(**zip));
    }
    return packed;
}

void ArtExchange::offer(net::Session& session, const LobbyKeeper& keeper, std::vector<Notification>& news) {
    if (has_result(packing_)) {
        Packed packed = packing_.get();
        std::vector<ArtOffer> offers;
        std::map<std::string, std::string> zips;
        for (files::ArtZip& zip : packed.zips) {
            offers.push_back(zip.offer);
            zips[zip.offer.hash] = std::move(zip.bytes);
        }
        session.art().serve(std::move(zips));
        if (offers != session.match().lobby.art) session.amend_lobby().art = std::move(offers);
        news.insert(news.end(), packed.news.begin(), packed.news.end());
    }
    const Lobby& lobby = session.match().lobby;
    if (packing_.valid() || lobby.is_preparing || packed_for_ == lobby.options.mods) return;
    packed_for_ = lobby.options.mods;
    if (!lobby.options.mods.empty() || !lobby.art.empty())
        packing_ = std::async(std::launch::async, pack, keeper.folders_of_mods(lobby.options.mods), lobby.art);
}

void ArtExchange::take_result(net::Session& session, std::vector<Notification>& news) {
    Result<files::Path> result = result_.get();
    if (result && result->empty() && fetches_ && bytes_accepted_ + current_->size > net::kLargestArt)
        result = fail("it would pass the limit of {} MB", net::kLargestArt >> 20U);
    if (result && result->empty() && fetches_) {
        bytes_accepted_ += current_->size;
        return session.art().fetch(current_);
    }
    if (!result)
        news.push_back(
            {fmt::format("The host's art for {} is refused: {}.", in_quotes(current_->mod), result.error()), true});
    found_[current_->hash] = result.value_or(files::Path());
    current_.reset();
}

void ArtExchange::fetch(net::Session& session, std::vector<Notification>& news) {
    const std::vector<ArtOffer>& offers = session.match().lobby.art;
    if (has_result(result_)) take_result(session, news);
    if (current_ && !result_.valid()) {
        if (auto zip = session.art().take_download()) {
            result_ = std::async(std::launch::async, [offer = *current_, bytes = std::move(*zip)] {
                return files::keep_art(offer, bytes);
            });
        } else if (!fetches_ || session.is_host() || std::ranges::count(offers, *current_) == 0) {
            bytes_accepted_ -= std::exchange(current_, std::nullopt)->size - session.art().bytes_received();
            session.art().fetch(std::nullopt);
        }
    }
    const auto next = std::ranges::find_if(offers, [&](const ArtOffer& each) { return !found_.contains(each.hash); });
    if (!current_ && next != offers.end() && !session.is_host()) {
        current_ = *next;
        result_ =
            std::async(std::launch::async, [offer = *next] { return Result<files::Path>(files::find_art(offer)); });
    }
    const bool is_downloading = current_ && !result_.valid();
    status_.received = is_downloading ? session.art().bytes_received() : 0;
    status_.size = is_downloading ? current_->size : 0;
    status_.is_settled = !current_;
    if (current_) return;
    status_.sources.clear();
    for (const ArtOffer& each : offers) {
        if (const auto found = found_.find(each.hash); found != found_.end() && !found->second.empty())
            status_.sources.push_back(found->second);
    }
}

void ArtExchange::update(net::Session& session, const LobbyKeeper& keeper, std::vector<Notification>& news) {
    if (session.is_host())
        offer(session, keeper, news);
    else
        packed_for_.reset();
    fetch(session, news);
}

}  // namespace gabion::runner
