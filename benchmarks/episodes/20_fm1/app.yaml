app: file_manager
locale: en_US
launch:
  android: {package: com.alphainventor.filemanager}
predicates:
  Folder:
    description: The folder that is open.
    on: {id: file_list_layout}
    keep: [{id: delete_tv_info}]
    variables:
      name: {type: text, read: {id: title}}
  File:
    description: A file in the folder.
    on: {id: file_list_layout}
    rows: {within: {id: list}, has: {id: background_layer}}
    key: [name]
    variables:
      name: {type: text, exact: true, read: {id: filename}}
      date: {type: date, read: {id: file_date}}
  Deletion:
    description: What the dialog is about to delete.
    on: {id: delete_tv_info}
    variables:
      name: {type: text, exact: true, read: {id: delete_tv_info, pattern: "'(.+)'"}}
      files: {type: number, read: {id: delete_tv_count, pattern: "File : ([0-9]+)"}}
      permanent: {type: boolean, read: {id: check_permanently_delete}}
actions:
  Delete:
    description: Delete the selected files.
    on: {id: delete_tv_info}
    tap: {id: button1}
    requires: [Deletion.name]
    clears: [File]
screens:
  Home:
    on: {id: grid}
    moves:
      Files: {tap: {id: icon, index: 1}}      # Downloads
  Files:
    on: {id: file_list_layout}
    moves:
      Confirm:
        - {tap: {id: icon, within: {within: {id: list}, has: {text: $Deletion.name}}}}
        - {tap: {id: icon, within: {id: bottom_menu_delete}}}
  Confirm:
    on: {id: delete_tv_info}
    set:
      Deletion.permanent: {toggle: {id: check_permanently_delete}}
    moves:
      Files: Delete
