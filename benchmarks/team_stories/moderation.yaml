app: moderation
locale: en_US
predicates:
  Member:
    description: The forum member whose profile is open.
    variables:
      username: {type: text, description: 'The member''s handle, such as "sam_42".'}
      strikes: {type: number, description: How many strikes the member has.}
      reports: {type: number, description: How many reports were filed against the member.}
      role: {type: enum, values: [Newcomer, Regular, Moderator], description: The member's role.}
      joined: {type: date, description: The day the member joined.}
  Suspension:
    description: The suspension about to be applied.
    variables:
      days: {type: number, description: How many days it lasts.}
      reason: {type: enum, values: [Spam, Harassment, Impersonation, Off topic], description: The rule that was broken.}
      notify: {type: boolean, description: Whether the member is notified.}
      appealable: {type: boolean, description: Whether the member may appeal.}
  Thread:
    description: A flagged thread in the review queue.
    key: [title]
    variables:
      title: {type: text, description: The title of the thread.}
      flags: {type: number, description: How many times it was flagged.}
  ModResult:
    description: The outcome of the suspension or warning.
    variables:
      applied: {type: boolean, description: Whether it was applied.}
actions:
  Suspend:
    description: Suspend the member.
    clears: [ModResult]
  Warn:
    description: Send the member a formal warning.
    clears: [ModResult]
  DeleteThread:
    description: Delete a flagged thread.
    row: Thread
