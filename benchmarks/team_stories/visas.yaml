app: visas
locale: en_US
predicates:
  Application:
    description: The visa application about to be submitted.
    variables:
      country: {type: text, description: 'The destination country, such as "Peru".'}
      purpose: {type: enum, values: [Tourist, Business, Student, Transit], description: The kind of visa.}
      entries: {type: enum, values: [Single, Multiple], description: How often the holder may enter.}
      arrival: {type: date, description: The day of arrival.}
      stay_days: {type: number, description: How many days the traveler stays.}
      expedited: {type: boolean, description: Whether rush processing is requested.}
      fee: {type: number, currency: USD, description: The total fee.}
  Passport:
    description: The traveler's passport on file.
    variables:
      expires: {type: date, description: The day the passport expires.}
      blank_pages: {type: number, description: How many blank pages are left.}
  Case:
    description: An open case in the list of submitted applications.
    key: [reference]
    variables:
      reference: {type: text, description: 'The case reference, such as "VX-100".'}
      status: {type: enum, values: [Received, In review, On hold], description: Where the case stands.}
  SubmitResult:
    description: The outcome of submitting the application.
    variables:
      submitted: {type: boolean, description: Whether the application was taken in.}
actions:
  SubmitApplication:
    description: Submit the visa application.
    requires: [Application.country]
    clears: [SubmitResult]
  WithdrawCase:
    description: Withdraw an open case.
    row: Case
