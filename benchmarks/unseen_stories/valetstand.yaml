app: valetstand
locale: en_US
predicates:
  Retrieval:
    description: The request to bring a car round, about to be sent.
    variables:
      ticket: {type: text, description: 'The valet ticket, such as "V100".'}
      entrance: {type: enum, values: [Lobby, Ballroom, Garage], description: Where the car is brought.}
      time: {type: time, description: When the car should be ready.}
      wait_minutes: {type: number, description: The estimated wait in minutes.}
  Bill:
    description: The valet bill about to be paid.
    variables:
      charge: {type: number, currency: USD, description: The parking charge.}
      tip: {type: number, currency: USD, description: The tip for the attendant.}
      method: {type: enum, values: [Card, Room charge, Wallet], description: How the bill is paid.}
      validated: {type: boolean, description: Whether the ticket was validated by a venue.}
      email_receipt: {type: boolean, description: Whether a receipt is emailed.}
  RetrievalResult:
    description: The outcome of the request for the car.
    variables:
      acknowledged: {type: boolean, description: Whether the stand acknowledged it.}
  PaymentResult:
    description: The outcome of the payment.
    variables:
      paid: {type: boolean, description: Whether the payment went through.}
actions:
  RequestCar:
    description: Ask for the car to be brought round.
    clears: [RetrievalResult]
  PayBill:
    description: Pay the valet bill.
    clears: [PaymentResult]
