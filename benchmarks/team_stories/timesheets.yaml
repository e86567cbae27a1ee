app: timesheets
locale: en_US
predicates:
  Entry:
    description: The time entry about to be logged.
    variables:
      project: {type: text, description: 'The project, such as "Intranet".'}
      activity: {type: enum, values: [Development, Meetings, Support, Travel], description: The kind of work.}
      date: {type: date, description: The day worked.}
      hours: {type: number, description: The hours worked.}
      billable: {type: boolean, description: Whether the client is billed for it.}
      note: {type: text, description: A comment on the entry.}
  Week:
    description: The weekly timesheet about to be submitted.
    variables:
      total_hours: {type: number, description: The hours logged this week.}
      overtime: {type: number, description: The overtime hours this week.}
      approver: {type: text, description: The manager who receives it.}
  Result:
    description: The outcome of logging time or submitting the week.
    variables:
      success: {type: boolean, description: Whether it succeeded.}
actions:
  LogTime:
    description: Log the time entry.
    requires: [Entry.project]
    clears: [Result]
  SubmitWeek:
    description: Submit the weekly timesheet for approval.
    clears: [Result]
