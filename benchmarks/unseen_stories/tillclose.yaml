app: tillclose
locale: en_US
predicates:
  CashUp:
    description: The end-of-day count about to be finalized.
    variables:
      register: {type: text, description: 'The register''s name, such as "Lane 9".'}
      cashier: {type: text, description: Who counted it.}
      counted: {type: number, currency: USD, description: The cash counted in the drawer.}
      shortfall: {type: number, currency: USD, description: How much cash is missing.}
      float: {type: number, currency: USD, description: The cash left in the drawer for tomorrow.}
      witnessed: {type: boolean, description: Whether a second person watched the count.}
  Deposit:
    description: The bank deposit about to be recorded.
    variables:
      bag: {type: text, description: The deposit bag number.}
      amount: {type: number, currency: USD, description: The cash in the bag.}
      route: {type: enum, values: [Night safe, Armored pickup, Branch counter], description: How it gets to the bank.}
  Parked:
    description: A sale that was parked and never finished.
    key: [ticket]
    variables:
      ticket: {type: text, description: The sale's ticket number.}
      total: {type: number, currency: USD, description: The sale's total.}
  Ledger:
    description: The outcome of the close or deposit.
    variables:
      booked: {type: boolean, description: Whether it was booked.}
actions:
  CloseRegister:
    description: Finalize the count and close the register.
    requires: [CashUp.register]
    clears: [Ledger]
  RecordDeposit:
    description: Record the bank deposit.
    clears: [Ledger]
  VoidSale:
    description: Void a parked sale.
    row: Parked
