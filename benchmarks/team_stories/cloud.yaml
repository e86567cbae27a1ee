app: cloud
locale: en_US
predicates:
  NewServer:
    description: The server about to be created.
    variables:
      hostname: {type: text, description: 'Its name, such as "web-1".'}
      region: {type: enum, values: [Frankfurt, London, Singapore, Virginia], description: Where it runs.}
      cpus: {type: number, description: The number of CPUs.}
      memory_gb: {type: number, description: The memory in gigabytes.}
      monthly_cost: {type: number, currency: USD, description: What it costs a month.}
      backups: {type: boolean, description: Whether backups are on.}
  Server:
    description: A server in the list.
    key: [hostname]
    variables:
      hostname: {type: text, description: Its name.}
      power: {type: enum, values: [Running, Stopped], description: Its power state.}
  Provisioning:
    description: The outcome of creating a server.
    variables:
      success: {type: boolean, description: Whether it was created.}
actions:
  CreateServer:
    description: Create the server.
    requires: [NewServer.hostname]
    clears: [Provisioning]
  DestroyServer:
    description: Destroy a server and its data.
    row: Server
