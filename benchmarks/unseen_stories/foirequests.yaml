app: foirequests
locale: en_US
predicates:
  Request:
    description: The public records request about to be filed.
    variables:
      agency: {type: text, description: The agency that holds the records.}
      records: {type: enum, values: [Emails, Contracts, Meeting minutes, Body camera footage], description: The kind of records wanted.}
      format: {type: enum, values: [PDF, Paper, USB drive], description: How the records are delivered.}
      expedited: {type: boolean, description: Whether faster handling is asked for.}
      fee_waiver: {type: boolean, description: Whether a fee waiver is asked for.}
      fee: {type: number, currency: USD, description: The estimated fee.}
  Appeal:
    description: The appeal about to be lodged.
    variables:
      case: {type: text, description: 'The case number, such as "FOI-10".'}
      ground: {type: enum, values: [No response, Excessive redaction, Fee too high], description: The ground of the appeal.}
      days_overdue: {type: number, description: How many days late the agency is.}
      deadline: {type: date, description: The last day to appeal.}
  Filing:
    description: The outcome of the request or appeal.
    variables:
      logged: {type: boolean, description: Whether it was logged.}
actions:
  FileRequest:
    description: File the records request.
    requires: [Request.agency]
    clears: [Filing]
  LodgeAppeal:
    description: Lodge the appeal.
    requires: [Appeal.case]
    clears: [Filing]
