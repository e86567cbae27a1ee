app: miniwob_sign_agreement
locale: en_US
targets: [monitor]
launch:
  web:
    serve: package:miniwob/html
    url: miniwob/sign-agreement.html
    inject: ../seed.js
    options: {seed: 4}
predicates:
  Agreement:
    description: The user agreement.
    on: {id: area}
    variables:
      scrolled:
        type: boolean
        description: The text is scrolled to the bottom.
        read: {id: agree, from: enabled}
      name: {type: text, exact: true, description: The name of who signs., read: {id: name}}
  Episode:
    variables:                        # the count of episodes, never the page's reward
      finished: {type: boolean, read: {id: episode-id}, words: {true: "1", false: "0"}}
actions:
  Agree:
    description: Press the Agree button.
    tap: {id: agree}
    requires: [Agreement.name]
    clears: [Episode]
  Cancel:
    description: Press the Cancel button.
    tap: {id: cancel}
    clears: [Episode]
screens:
  Form:
    on: {id: area}
    shows: [Episode]
    actions: [Agree, Cancel]
    set:
      Agreement.scrolled: {scroll: {id: text-area}}
      Agreement.name: [{scroll: {id: text-area}}, {fill: {id: name}, with: $value}]
