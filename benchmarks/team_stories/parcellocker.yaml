app: parcellocker
locale: en_US
predicates:
  Parcel:
    description: A parcel waiting in the pickup list.
    key: [sender]
    variables:
      sender: {type: text, description: 'Who sent it, such as "Bookhaven".'}
      days_left: {type: number, description: Days until it is sent back.}
  Shipment:
    description: The outgoing shipment about to be paid for.
    variables:
      recipient: {type: text, description: Who receives it.}
      locker: {type: text, description: 'The locker station it goes to, such as "City Hall".'}
      size: {type: enum, values: [Small, Medium, Large], description: The compartment size.}
      weight: {type: number, description: The weight in kilograms.}
      speed: {type: enum, values: [Economy, Express], description: The delivery speed.}
      insured: {type: boolean, description: Whether it is insured.}
      arrives: {type: date, description: The expected day of arrival.}
      price: {type: number, currency: USD, description: The shipping price.}
  ShipResult:
    description: The outcome of the shipment.
    variables:
      created: {type: boolean, description: Whether the shipment was created.}
actions:
  Ship:
    description: Pay for and send the shipment.
    requires: [Shipment.recipient]
    clears: [ShipResult]
  OpenLocker:
    description: Open the compartment to collect a waiting parcel.
    row: Parcel
