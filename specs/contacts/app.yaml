# The Contacts app of a stock emulator image (AOSP, without Google APIs), in English.
# NOT YET RUN ON A DEVICE. The ids come from the app's source and from public tests of it.
app: contacts
locale: en_US
launch:
  android: {package: com.android.contacts}
predicates:
  NewContact:
    description: The contact that is being added.
    on: {id: editor_menu_save_button}
    variables:
      # The editor makes its fields as it goes, so they have no ids of their own.
      first_name: {type: text, read: {within: {id: editors}, index: 0}}
      last_name: {type: text, read: {within: {id: editors}, index: 1}}
  Contact:
    description: The contact whose card is open.
    on: {id: large_title}
    variables:
      name: {type: text, description: The full name., read: {id: large_title}}
actions:
  Save:
    description: Save the new contact.
    tap: {id: editor_menu_save_button}
    requires: [NewContact.first_name]
    clears: [Contact]
screens:
  List:
    on: {id: floating_action_button}
    moves:
      Editor: {tap: {id: floating_action_button}}
  Editor:
    on: {id: editor_menu_save_button}
    set:
      NewContact.first_name: {fill: {text: First name}}
      NewContact.last_name: {fill: {text: Last name}}
    moves:
      Card: Save
  Card:
    on: {id: large_title}
popups:
  # On a phone without an account, Cancel keeps the contact on the phone.
  NoAccount:
    on: {id: left_button, text: Cancel}
    dismiss: {tap: {id: left_button}}
    screens: [Editor]
  # With exactly one, the same button adds another, and the one beside it says OK.
  OneAccount:
    on: {id: left_button, text: Add new account}
    dismiss: {tap: {id: right_button}}
    screens: [Editor]
  Notifications:
    on: {id: permission_deny_button}
    dismiss: {tap: {id: permission_deny_button}}
    screens: [List]
timeouts: {screen: 30s, outcome: 30s}
