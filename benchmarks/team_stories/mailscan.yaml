app: mailscan
locale: en_US
predicates:
  Letter:
    description: A piece of mail in the virtual mailbox.
    key: [sender]
    variables:
      sender: {type: text, description: 'Who sent it, such as "Acme Bank".'}
      received: {type: date, description: The day it arrived.}
      scanned: {type: boolean, description: Whether its contents have been scanned.}
  Forwarding:
    description: The shipment of held mail about to be ordered.
    variables:
      city: {type: text, description: The city that the mail is sent to.}
      carrier: {type: enum, values: [USPS, FedEx, DHL], description: Who carries it.}
      ship_date: {type: date, description: The day it ships.}
      signature: {type: boolean, description: Whether a signature is required on delivery.}
      insured_value: {type: number, currency: USD, description: The amount it is insured for.}
      postage: {type: number, currency: USD, description: What the shipment costs.}
  ForwardResult:
    description: The outcome of ordering the shipment.
    variables:
      scheduled: {type: boolean, description: Whether the shipment was scheduled.}
actions:
  ForwardMail:
    description: Order the shipment of held mail.
    requires: [Forwarding.city]
    clears: [ForwardResult]
  Shred:
    description: Shred a piece of mail.
    row: Letter
