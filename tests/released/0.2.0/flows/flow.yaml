appId: com.example.till
---
- launchApp
- tapOn: {id: payee}
- inputText: Rowan Ellis
- tapOn: {id: pay}
