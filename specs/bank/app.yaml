app: bank
locale: en_US
launch:
  web: {serve: app, url: index.html}
predicates:
  Transfer:
    description: The transfer about to be sent.
    on: {id: confirm_dialog}            # what will be sent, not what was typed
    variables:
      payee: {type: text, description: Who gets the money., read: {id: confirm_payee}}
      amount: {type: number, currency: USD, read: {id: confirm_amount}}
      account:
        type: enum
        values: [Checking, Savings]
        description: The account to pay from.
        default: Checking
        read: {id: confirm_account}
  Account:
    description: The account that is paid from.
    keep: [{id: confirm_dialog}]        # it still counts behind the dialog
    variables:
      balance: {type: number, currency: USD, read: {id: balance}}
  Receipt:
    description: The outcome of the transfer.
    on: {id: receipt_page}
    variables:
      sent: {type: boolean, read: {id: receipt_status}, words: {true: Sent, false: Failed}}
actions:
  Send:
    description: Send the money.
    on: {id: confirm_dialog}
    tap: {id: confirm}
    requires: [Transfer.payee, Transfer.amount]
    clears: [Receipt]
screens:
  Home:
    on: {id: home_page}
    moves:
      Payees: {tap: {id: transfer}}
  Payees:
    on: {id: payee_page}
    moves:
      Amount: {tap: {id: payee_name, text: $Transfer.payee}}
  Amount:
    on: {id: transfer_page}
    set:
      Transfer.account: {tap: {id: account_option, text: $value}}
      Transfer.amount: {keypad: {id: keypad}}
    moves:
      Confirm: {tap: {id: review}}
  Confirm:
    on: {id: confirm_dialog}
    shows: [Account]
    moves:
      Receipt: Send
  Receipt:
    on: {id: receipt_page}
    shows: [Account]
    moves:
      Home: {tap: {id: done}}
popups:
  Notice: {on: {id: notice}, dismiss: {tap: {id: notice_close}}, screens: [Home]}
timeouts: {outcome: 5s}
