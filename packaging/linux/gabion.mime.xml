<?xml version="1.0" encoding="UTF-8"?>
<!-- Other programs use these extensions too, so the files are known by their first bytes. -->
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-gabion-save">
    <comment>Gabion save</comment>
    <icon name="gabion"/>
    <magic><match type="string" offset="0" value="GABIONSV"/></magic>
  </mime-type>
  <mime-type type="application/x-gabion-replay">
    <comment>Gabion replay</comment>
    <icon name="gabion"/>
    <magic><match type="string" offset="0" value="GABIONRP"/></magic>
  </mime-type>
</mime-info>
