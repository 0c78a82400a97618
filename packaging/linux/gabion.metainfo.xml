<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>games.gabion.Gabion</id>
  <name>Gabion</name>
  <summary>Dig by day, and hold the line at night</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <developer_name>The Gabion authors</developer_name>
  <description>
    <p>
      A tactical colony game in which the ground is the weapon. Colonists dig trenches by day and hold them at night,
      while rain fills them, gas sinks into them and miners dig beneath.
    </p>
    <p>Play a campaign, five nights or a year on the frontier, alone or with up to seven friends. Mods are spreadsheets.</p>
  </description>
  <launchable type="desktop-id">gabion.desktop</launchable>
  <provides>
    <binary>gabion</binary>
    <binary>gabion-cli</binary>
    <mediatype>application/x-gabion-save</mediatype>
    <mediatype>application/x-gabion-replay</mediatype>
  </provides>
  <releases>
    <release version="0.2.0" date="2027-01-02"/>
  </releases>
<content_rating type="oars-1.1">
    <content_attribute id="violence-cartoon">moderate</content_attribute>
    <content_attribute id="violence-bloodshed">mild</content_attribute>
    <content_attribute id="drugs-alcohol">mild</content_attribute>
    <content_attribute id="social-chat">intense</content_attribute>
  </content_rating>
</component>
