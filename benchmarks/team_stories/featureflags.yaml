app: featureflags
locale: en_US
predicates:
  Health:
    description: The current health of the service.
    variables:
      error_rate: {type: number, description: The percentage of requests that fail.}
      incident: {type: boolean, description: Whether an incident is open.}
  Rollout:
    description: The rollout about to be published.
    variables:
      flag: {type: text, description: 'The name of the flag, such as "new-header".'}
      environment: {type: enum, values: [Development, Staging, Production], description: Where it applies.}
      audience: {type: enum, values: [Employees, Beta testers, Everyone], description: Who may get the feature.}
      percent: {type: number, description: The percentage of the audience that gets it.}
      starts: {type: date, description: The day the rollout starts.}
      notify: {type: boolean, description: Whether the team is notified.}
  Flag:
    description: A flag in the list of active flags.
    key: [name]
    variables:
      name: {type: text, description: The name of the flag.}
      idle_days: {type: number, description: How many days the flag has been unused.}
  PublishResult:
    description: The outcome of publishing the rollout.
    variables:
      live: {type: boolean, description: Whether the rollout was published.}
actions:
  Publish:
    description: Publish the rollout.
    requires: [Rollout.flag]
    clears: [PublishResult]
  Archive:
    description: Archive a flag.
    row: Flag
