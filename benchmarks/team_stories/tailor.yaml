app: tailor
locale: en_GB
predicates:
  Commission:
    description: The made-to-measure garment about to be ordered.
    variables:
      garment: {type: enum, values: [Suit, Shirt, Overcoat, Waistcoat], description: What is being made.}
      cloth: {type: text, description: 'The cloth, such as "Grey Worsted".'}
      fit: {type: enum, values: [Slim, Classic, Relaxed], description: The cut.}
      chest: {type: number, description: The chest measurement in inches.}
      sleeve: {type: number, description: The sleeve length in inches.}
      monogram: {type: boolean, description: Whether it is monogrammed.}
      price: {type: number, currency: GBP, description: The full price.}
      deposit: {type: number, currency: GBP, description: The deposit due now.}
      ready: {type: date, description: The day it will be ready.}
  Alteration:
    description: The alteration about to be requested.
    variables:
      job: {type: enum, values: [Hem, Take in, Let out, Reline], description: The work to be done.}
      ticket: {type: text, description: 'The ticket number of the garment, such as "T-100".'}
      express: {type: boolean, description: Whether it is an express job.}
      charge: {type: number, currency: GBP, description: The charge for the alteration.}
      collect_on: {type: date, description: The day it can be collected.}
  Confirmation:
    description: The outcome of the order or the request.
    variables:
      booked: {type: boolean, description: Whether the work was booked in.}
actions:
  OrderGarment:
    description: Commission the garment.
    requires: [Commission.garment]
    clears: [Confirmation]
  RequestAlteration:
    description: Request the alteration.
    clears: [Confirmation]
