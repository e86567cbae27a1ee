app: legaltime
locale: en_US
predicates:
  Entry:
    description: The time entry about to be posted.
    variables:
      client: {type: text, description: 'The client, such as "Acme Corp".'}
      activity: {type: enum, values: [Research, Drafting, Hearing, Travel], description: The kind of work.}
      hours: {type: number, description: The hours worked.}
      date: {type: date, description: The day the work was done.}
      billable: {type: boolean, description: Whether the client is charged.}
      rate: {type: number, currency: USD, description: The hourly rate.}
  Balance:
    description: A client's unpaid balance in the receivables list.
    key: [client]
    variables:
      client: {type: text, description: The client who owes it.}
      amount: {type: number, currency: USD, description: The amount owed.}
      days_overdue: {type: number, description: How many days late it is.}
  PostResult:
    description: The outcome of posting the entry.
    variables:
      posted: {type: boolean, description: Whether the entry was posted.}
actions:
  PostEntry:
    description: Post the time entry.
    requires: [Entry.client]
    clears: [PostResult]
  WriteOff:
    description: Write off an unpaid balance.
    row: Balance
  SendReminder:
    description: Send a payment reminder for a balance.
    row: Balance
