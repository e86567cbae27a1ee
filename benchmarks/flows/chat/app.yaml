app: chat
predicates:
  NewTeam:
    variables:
      name: {type: text, read: {id: create-channel-name}, placeholder: ""}
  Room:
    keep: always
    variables:
      title: {type: text, read: {id: room-header}}
  Registration:
    variables:
      username: {type: text, read: {id: register-view-username}, placeholder: ""}
      email: {type: text, read: {id: register-view-email}, placeholder: ""}
  Profile:
    variables:
      username: {type: text, read: {id: profile-view-username}, placeholder: ""}
  Draft:
    variables:
      text: {type: text, read: {id: [message-composer-input, message-composer-input-thread]}, placeholder: ""}
actions:
  CreateTeam: {tap: {id: create-channel-submit}}
  DeleteTeam: {tap: {text: "YES, DELETE IT!"}}
  Register: {tap: {id: register-view-submit}}
  SaveProfile: {tap: {id: profile-view-submit}}
  Send: {tap: {id: message-composer-send}}
