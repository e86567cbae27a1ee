# A flow as a team would write it. It checks nothing about what is sent.
url: ${URL}
---
- launchApp
- tapOn:
    id: notice_close
- tapOn:
    id: transfer
- tapOn: Rowan Ellis
- tapOn:
    id: key_5
- tapOn:
    id: review
- tapOn:
    id: confirm
- assertVisible: Sent
