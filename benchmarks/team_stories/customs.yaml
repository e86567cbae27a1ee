app: customs
locale: en_GB
predicates:
  Declaration:
    description: The import declaration about to be lodged.
    variables:
      importer: {type: text, description: The importing company.}
      origin: {type: text, description: 'The country of origin, such as "Peru".'}
      transport: {type: enum, values: [Sea, Air, Road, Rail], description: How the goods arrive.}
      goods_value: {type: number, currency: GBP, description: The declared value of the goods.}
      packages: {type: number, description: The number of packages.}
      arrival: {type: date, description: The day the goods arrive.}
      restricted: {type: boolean, description: Whether the goods are restricted.}
  Assessment:
    description: The charges assessed on an entry, about to be paid.
    variables:
      entry: {type: text, description: 'The entry reference, such as "EN-1000".'}
      duty: {type: number, currency: GBP, description: The customs duty.}
      vat: {type: number, currency: GBP, description: The import VAT.}
      pay_from: {type: enum, values: [Deferment account, Card, Direct debit], description: How the charges are paid.}
      due: {type: date, description: The day payment is due.}
  Response:
    description: The customs office's response to the last submission.
    variables:
      accepted: {type: boolean, description: Whether it was accepted.}
actions:
  Lodge:
    description: Lodge the import declaration.
    clears: [Response]
  PayCharges:
    description: Pay the duty and VAT on the entry.
    clears: [Response]
  Appeal:
    description: Appeal against the assessment.
    clears: [Response]
