app: ranchherd
locale: en_US
predicates:
  Treatment:
    description: The treatment about to be logged.
    variables:
      tag: {type: text, description: 'The ear tag of the animal, such as "A-101".'}
      product: {type: text, description: The medicine or vaccine given.}
      dose_ml: {type: number, description: The dose in millilitres.}
      route: {type: enum, values: [Injection, Oral, Pour-on], description: How it is given.}
      date: {type: date, description: The day it was given.}
  Sale:
    description: The sale about to be recorded.
    variables:
      tag: {type: text, description: The ear tag of the animal being sold.}
      buyer: {type: text, description: Who buys the animal.}
      weight_lb: {type: number, description: The live weight in pounds.}
      price: {type: number, currency: USD, description: The sale price.}
      in_withdrawal: {type: boolean, description: Whether the animal is in a drug withdrawal period.}
  Result:
    description: The outcome of logging a treatment or recording a sale.
    variables:
      saved: {type: boolean, description: Whether the record was saved.}
actions:
  LogTreatment:
    description: Log the treatment.
    requires: [Treatment.tag]
    clears: [Result]
  RecordSale:
    description: Record the sale of the animal.
    requires: [Sale.tag]
    clears: [Result]
