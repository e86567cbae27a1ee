app: deploy
predicates:
  Release:
    description: The release about to be deployed.
    variables:
      version: {type: text, description: "The version, such as v1.2.3."}
      environment: {type: enum, values: [Staging, Production], description: Where it is deployed.}
      rollout_percent: {type: number, description: The percentage of users who get it.}
      tests_passed: {type: boolean, description: Whether the tests passed.}
      approvals: {type: number, description: The number of approvals.}
  Flag:
    description: A feature flag.
    key: [name]
    variables:
      name: {type: text, description: The flag's name.}
      enabled: {type: boolean, description: Whether it is enabled.}
  Health:
    description: The service's health.
    variables:
      error_rate: {type: number, description: The error rate in percent.}
      open_incidents: {type: number, description: The number of open incidents.}
  DeployResult:
    description: The result of the deployment.
    variables:
      status: {type: enum, values: [Succeeded, Failed], description: How it ended.}
actions:
  Deploy:
    description: Deploy the release.
    requires: [Release.version, Release.environment]
    clears: [DeployResult]
  DeleteFlag:
    description: Delete a feature flag.
    row: Flag
