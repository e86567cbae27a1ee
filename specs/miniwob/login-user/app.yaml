app: miniwob_login_user
locale: en_US
targets: [monitor]
launch:
  web:
    serve: package:miniwob/html
    url: miniwob/login-user.html
    inject: ../seed.js
    options: {seed: 1}
predicates:
  Credentials:
    description: The login form.
    on: {id: form}
    variables:
      username: {type: text, exact: true, read: {id: username}}
      password: {type: text, exact: true, secret: true, read: {id: password}}
  Episode:
    variables:                        # the count of episodes, never the page's reward
      finished: {type: boolean, read: {id: episode-id}, words: {true: "1", false: "0"}}
actions:
  Login:
    description: Log in.
    tap: {id: subbtn}
    requires: [Credentials.username, Credentials.password]
    clears: [Episode]
screens:
  Form:
    on: {id: form}
    shows: [Episode]
    actions: [Login]
    set:
      Credentials.username: {fill: {id: username}}
      Credentials.password: {fill: {id: password}}
