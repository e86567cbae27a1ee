app: notary
locale: en_US
predicates:
  Session:
    description: The notary session about to be booked.
    variables:
      document: {type: enum, values: [Deed, Affidavit, Power of attorney, Will], description: The kind of document to notarize.}
      format: {type: enum, values: [Video, In office, Home visit], description: How the signers meet the notary.}
      notary: {type: text, description: 'The name of the notary, such as "Ann Boyle".'}
      date: {type: date, description: The day of the session.}
      time: {type: time, description: When the session starts.}
      signers: {type: number, description: How many people sign.}
      witness: {type: boolean, description: Whether the service supplies a witness.}
      fee: {type: number, currency: USD, description: The fee for the session.}
  Upload:
    description: An uploaded file in the documents list.
    key: [title]
    variables:
      title: {type: text, description: The title of the file.}
      status: {type: enum, values: [Draft, Notarized, Rejected], description: Where the file stands.}
  BookingResult:
    description: The outcome of booking a session.
    variables:
      booked: {type: boolean, description: Whether the session was booked.}
actions:
  BookSession:
    description: Book the notary session.
    requires: [Session.document]
    clears: [BookingResult]
  DeleteUpload:
    description: Delete an uploaded file.
    row: Upload
