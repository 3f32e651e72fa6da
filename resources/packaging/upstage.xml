<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-upstage-level+json">
    <comment>Upstage level</comment>
    <sub-class-of type="application/json"/>
    <icon name="upstage"/>
    <glob pattern="*.level.json"/>
  </mime-type>
  <mime-type type="application/x-upstage-props+json">
    <comment>Upstage prop set</comment>
    <sub-class-of type="application/json"/>
    <icon name="upstage"/>
    <glob pattern="*.props.json"/>
  </mime-type>
  <mime-type type="application/x-upstage-project+json">
    <comment>Upstage project</comment>
    <sub-class-of type="application/json"/>
    <icon name="upstage"/>
    <glob pattern="*.upstage.json"/>
  </mime-type>
</mime-info>
