app: oncall
locale: en_US
predicates:
  Incident:
    description: An open incident in the incidents list.
    key: [title]
    variables:
      title: {type: text, description: 'The title of the incident, such as "Disk full".'}
      severity: {type: enum, values: [Low, High, Critical], description: How serious it is.}
      age_minutes: {type: number, description: How many minutes it has been open.}
  Page:
    description: The page about to be sent.
    variables:
      team: {type: text, description: 'The team that is paged, such as "Network".'}
      channel: {type: enum, values: [Push, SMS, Phone call], description: How they are reached.}
      urgent: {type: boolean, description: Whether it breaks through do-not-disturb.}
      message: {type: text, description: The text of the page.}
  Override:
    description: The schedule override about to be saved.
    variables:
      person: {type: text, description: Who covers the shift.}
      date: {type: date, description: The day that is covered.}
      start: {type: time, description: When the cover starts.}
      hours: {type: number, description: How many hours it lasts.}
  Result:
    description: The outcome of the page or override.
    variables:
      ok: {type: boolean, description: Whether it went through.}
actions:
  Resolve:
    description: Resolve an open incident.
    row: Incident
  SendPage:
    description: Page a team.
    requires: [Page.team]
    clears: [Result]
  SaveOverride:
    description: Hand a shift to someone else.
    requires: [Override.person]
    clears: [Result]
