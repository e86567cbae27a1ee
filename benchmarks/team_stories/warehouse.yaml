app: warehouse
locale: en_US
predicates:
  StockTransfer:
    description: The stock transfer about to be dispatched.
    variables:
      sku: {type: text, description: 'The product code, such as "AB-100".'}
      from_site: {type: text, description: The warehouse the stock leaves.}
      to_site: {type: text, description: The warehouse the stock goes to.}
      units: {type: number, description: How many units are moved.}
      on_hand: {type: number, description: The units in stock before the transfer.}
      ship_date: {type: date, description: The day it leaves.}
      refrigerated: {type: boolean, description: Whether it travels refrigerated.}
      shipping_cost: {type: number, currency: USD, description: The cost of the transport.}
  Loss:
    description: The write-off about to be posted.
    variables:
      lot: {type: text, description: 'The lot, such as "L100".'}
      reason: {type: enum, values: [Damaged, Expired, Stolen], description: Why it is written off.}
      value: {type: number, currency: USD, description: The book value written off.}
      manager_approved: {type: boolean, description: Whether a manager has approved it.}
  Posting:
    description: The outcome of the transfer or write-off.
    variables:
      posted: {type: boolean, description: Whether it was posted to the ledger.}
actions:
  Dispatch:
    description: Dispatch the stock transfer.
    requires: [StockTransfer.sku]
    clears: [Posting]
  WriteOff:
    description: Write a lot off.
    requires: [Loss.lot]
    clears: [Posting]
