app: calendar
locale: en_US
predicates:
  Event:
    description: The event about to be created.
    variables:
      title: {type: text, description: The name of the event.}
      date: {type: date, description: The day of the event.}
      start: {type: time, description: When it begins.}
      end: {type: time, description: When it ends.}
      calendar: {type: enum, values: [Personal, Work, Family], description: The calendar that it goes in.}
      reminder_minutes: {type: number, description: How many minutes ahead the reminder comes.}
      private: {type: boolean, description: Whether others cannot see the details.}
  Invitation:
    description: An unanswered invitation in the inbox.
    key: [title]
    variables:
      title: {type: text, description: The name of the event invited to.}
      organizer: {type: text, description: Who sent the invitation.}
      conflict: {type: boolean, description: Whether it clashes with another event.}
  EventResult:
    description: The outcome of creating the event.
    variables:
      created: {type: boolean, description: Whether the event was created.}
actions:
  CreateEvent:
    description: Create the event.
    requires: [Event.title]
    clears: [EventResult]
  Accept:
    description: Accept an invitation.
    row: Invitation
  Decline:
    description: Decline an invitation.
    row: Invitation
