app: passwords
locale: en_US
predicates:
  Login:
    description: A saved login in the vault list.
    key: [name]
    variables:
      name: {type: text, description: 'The name of the login, such as "Webmail".'}
      strength: {type: enum, values: [Weak, Fair, Strong], description: How strong its password is.}
      last_used: {type: date, description: When it was last used.}
  NewLogin:
    description: The new login about to be saved.
    variables:
      name: {type: text, description: The name of the new login.}
      folder: {type: enum, values: [Personal, Work, Family], description: The folder it goes in.}
      length: {type: number, description: The length of the generated password in characters.}
      symbols: {type: boolean, description: Whether the password includes symbols.}
  Share:
    description: The share about to be sent.
    variables:
      item: {type: text, description: The login that is shared.}
      recipient: {type: text, description: The email address it is shared with.}
      access: {type: enum, values: [View, Edit], description: What the recipient may do.}
      expires_days: {type: number, description: After how many days the share expires.}
  Status:
    description: The outcome of saving or sharing.
    variables:
      success: {type: boolean, description: Whether it succeeded.}
actions:
  SaveLogin:
    description: Save the new login.
    requires: [NewLogin.name]
    clears: [Status]
  ShareLogin:
    description: Share a login with someone.
    requires: [Share.item]
    clears: [Status]
  DeleteLogin:
    description: Delete a saved login for good.
    row: Login
