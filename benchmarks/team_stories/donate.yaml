app: giving
locale: en_US
predicates:
  Gift:
    description: The donation about to be made.
    variables:
      charity: {type: text, description: 'The charity, such as "Red Cross".'}
      amount: {type: number, currency: USD, description: The sum given.}
      frequency: {type: enum, values: [One time, Monthly, Yearly], description: How often it is given.}
      anonymous: {type: boolean, description: Whether the donor's name is hidden.}
      fee: {type: number, currency: USD, description: The processing fee.}
      rating: {type: number, description: The charity's rating in stars.}
      dedication: {type: text, description: The person in whose honor it is given.}
  Pledge:
    description: An active recurring donation.
    key: [charity]
    variables:
      charity: {type: text, description: The charity that receives it.}
      amount: {type: number, currency: USD, description: The recurring sum.}
  Thanks:
    description: The outcome of the donation.
    variables:
      received: {type: boolean, description: Whether the donation was received.}
actions:
  Donate: {description: Make the donation., requires: [Gift.charity, Gift.amount], clears: [Thanks]}
  StopPledge: {description: Stop a recurring donation., row: Pledge}
