app: meetings
locale: en_US
predicates:
  Invite:
    description: The meeting about to be scheduled.
    variables:
      title: {type: text, description: 'The meeting title, such as "Kickoff".'}
      date: {type: date, description: The day of the meeting.}
      start: {type: time, description: When the meeting starts.}
      length: {type: duration, description: How long the meeting lasts.}
      room: {type: text, description: The meeting room.}
      repeats: {type: enum, values: [Never, Daily, Weekly, Monthly], description: How often it recurs.}
      video_link: {type: boolean, description: Whether a video call link is added.}
      conflicts: {type: number, description: How many invitees are busy at that time.}
  Invitation:
    description: An unanswered invitation in the inbox.
    key: [title]
    variables:
      title: {type: text, description: The title of the meeting I am invited to.}
      organizer: {type: text, description: Who sent the invitation.}
  Outcome:
    description: The outcome of scheduling the meeting.
    variables:
      scheduled: {type: boolean, description: Whether the meeting was scheduled.}
actions:
  Schedule:
    description: Schedule the meeting and send the invites.
    requires: [Invite.title]
    clears: [Outcome]
  Accept:
    description: Accept an invitation.
    row: Invitation
  Decline:
    description: Decline an invitation.
    row: Invitation
