app: wallet
locale: en_US
launch:
  android: {package: com.example.wallet, clear: true}
predicates:
  Payment:
    description: The payment about to be sent.
    on: {id: confirm_dialog}            # what will be sent, not what was typed
    variables:
      payee: {type: text, description: Who gets the money., read: {id: confirm_payee}}
      amount: {type: number, currency: USD, read: {id: confirm_amount}}
      account:
        type: enum
        values: [Checking, Savings, Joint]
        description: The account to pay from.
        default: Checking
        read: {id: confirm_account}
      date: {type: date, description: The day to pay on., read: {id: confirm_date}}
  Receipt:
    description: The outcome of the payment.
    on: {id: receipt_page}
    variables:
      sent: {type: boolean, read: {id: status}, words: {true: Sent, false: Failed}}
      charged: {type: number, currency: USD, description: The amount charged., read: {id: charged}}
  Bill:
    description: A monthly bill.
    on: {id: home_page}
    rows: {id: bill}
    key: [name]
    variables:
      name: {type: text, read: {id: bill_name}}
      price: {type: number, currency: USD, read: {id: bill_price}}
actions:
  Send:
    description: Send the money.
    on: {id: confirm_dialog}            # button1 is the OK of the date picker too
    tap: {id: button1}
    requires: [Payment.payee, Payment.amount]
    clears: [Receipt]
  Cancel:
    description: Cancel a monthly bill.
    on: {id: home_page}
    tap: {id: bill_cancel}
    row: Bill
screens:
  Home:
    on: {id: home_page}
    moves:
      Form: {tap: {id: send}}
  Form:
    on: {id: send_page}
    set:
      Payment.payee: {fill: {id: payee}}
      Payment.amount: {fill: {id: amount}}
      Payment.account: {select: {id: account}}
      Payment.date: {pick: {id: date}}
    moves:
      Confirm: {tap: {id: review}}
  Confirm:
    on: {id: confirm_dialog}
    moves:
      Receipt: Send
  Receipt:
    on: {id: receipt_page}
    moves:
      Home: {tap: {id: done}}
timeouts: {outcome: 3s}
