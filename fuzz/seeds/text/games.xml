<?xml version="1.0" encoding="UTF-8"?>
<opensudoku version="2">
  <folder name="sudokit" created="0">
    <game created="0" state="1" time="0" last_played="0" data="506784000004000508802935700020059487095007023087310000001076890069008001240090075" note=""/>
  </folder>
</opensudoku>
