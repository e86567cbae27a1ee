app: coldchain
locale: en_US
predicates:
  Shipment:
    description: The chilled shipment on screen.
    variables:
      id: {type: text, description: 'The shipment number, such as "CS-10".'}
      product: {type: enum, values: [Dairy, Seafood, Produce, Insulin], description: What it carries.}
      temperature: {type: number, description: The probe temperature in degrees Celsius.}
      out_of_range: {type: duration, description: How long it has been outside its safe range.}
      seal_intact: {type: boolean, description: Whether the door seal is intact.}
      expires: {type: date, description: The use-by date of the goods.}
  Hold:
    description: The quarantine about to be placed on the shipment.
    variables:
      reason: {type: enum, values: [Too warm, Frozen, Broken seal, Missing logger], description: Why it is held.}
      location: {type: text, description: Where the goods are kept meanwhile.}
      notify_supplier: {type: boolean, description: Whether the supplier is told.}
  LogEntry:
    description: The outcome of accepting or quarantining.
    variables:
      saved: {type: boolean, description: Whether the decision was saved.}
actions:
  Accept:
    description: Accept the shipment into stock.
    requires: [Shipment.id]
    clears: [LogEntry]
  Quarantine:
    description: Put the shipment in quarantine.
    clears: [LogEntry]
