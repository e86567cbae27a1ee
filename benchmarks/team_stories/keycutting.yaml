app: keycutting
locale: en_US
predicates:
  Copy:
    description: The order for key copies that is about to be placed.
    variables:
      key: {type: text, description: 'The name of the saved key, such as "Office".'}
      copies: {type: number, description: How many copies are cut.}
      metal: {type: enum, values: [Brass, Nickel, Steel], description: What the copies are made of.}
      handover: {type: enum, values: [Kiosk, Mail, Courier], description: How the customer gets the copies.}
      engraving: {type: text, description: The text engraved on each copy.}
      restricted: {type: boolean, description: Whether it is a restricted key.}
      ready: {type: date, description: The day the copies are ready.}
      price: {type: number, currency: USD, description: The price of the order.}
  Scan:
    description: A key scan in the list of saved scans.
    key: [name]
    variables:
      name: {type: text, description: The name of the scanned key.}
      shared: {type: boolean, description: Whether the scan is shared with someone.}
  CutResult:
    description: The outcome of the order.
    variables:
      ordered: {type: boolean, description: Whether the order went through.}
actions:
  OrderCopies:
    description: Order copies of a saved key.
    requires: [Copy.key]
    clears: [CutResult]
  DeleteScan:
    description: Delete a saved key scan.
    row: Scan
