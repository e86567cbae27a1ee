app: vitalrecords
locale: en_US
predicates:
  Request:
    description: The certificate order about to be placed with the records office.
    variables:
      record: {type: enum, values: [Birth, Marriage, Death, Divorce], description: The kind of certificate.}
      name: {type: text, description: The name on the record.}
      county: {type: text, description: 'The county that holds the record, such as "Kent".'}
      copies: {type: number, description: How many copies.}
      certified: {type: boolean, description: Whether the copies are certified.}
      shipping: {type: enum, values: [Standard, Overnight, Counter pickup], description: How the copies are received.}
      search_fee: {type: number, currency: USD, description: The fee for finding the record.}
      shipping_fee: {type: number, currency: USD, description: The fee for shipping.}
      arrives: {type: date, description: The day the copies should arrive.}
  Amendment:
    description: The correction to a record about to be submitted.
    variables:
      field: {type: enum, values: [Surname, Given name, Place of birth], description: The entry to be corrected.}
      new_value: {type: text, description: What the entry should say.}
      notarized: {type: boolean, description: Whether the affidavit is notarized.}
      fee: {type: number, currency: USD, description: The amendment fee.}
  Acknowledgment:
    description: The outcome of the order or the amendment.
    variables:
      received: {type: boolean, description: Whether the office took it in.}
actions:
  OrderCertificate:
    description: Order the certificate.
    requires: [Request.record]
    clears: [Acknowledgment]
  SubmitAmendment:
    description: Submit the correction.
    clears: [Acknowledgment]
