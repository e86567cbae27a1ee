app: browser
predicates:
  Bookmarks:
    on: {id: trailingIcon}
    keep: [{text: [Delete, Remove from favorites]}]
    variables:
      title: {type: text, read: {text: Privacy Test Pages - Home}}
  Login:
    on: {id: [domainEditText, notesEditText]}
    keep: [{text: Delete}]
    variables:
      site: {type: text, read: {id: domainEditText}, placeholder: ""}
      user: {type: text, read: {id: usernameEditText}, placeholder: ""}
      note: {type: text, read: {id: notesEditText}, placeholder: ""}
  Tab:
    keep: [{text: [Delete Tabs and Data, Delete All]}]
    variables:
      address: {type: text, read: {id: omnibarTextInput}, placeholder: ""}
  Empty:
    variables:
      list: {type: text, read: {text: [No bookmarks added yet, No passwords saved yet]}}
actions:
  Delete: {tap: {text: Delete}, clears: [Empty]}
  Unfavorite: {tap: {text: Remove from favorites}}
  SaveLogin: {tap: {id: view_menu_save}}
  Burn: {tap: {text: [Delete Tabs and Data, Delete All, Delete Chat]}}
