app: backups
locale: en_US
predicates:
  Job:
    description: The backup about to be started.
    variables:
      device: {type: text, description: 'The computer or server to back up, such as "Studio PC".'}
      kind: {type: enum, values: [Full, Incremental], description: The type of backup.}
      destination: {type: enum, values: [Cloud, NAS, External drive], description: Where the backup is stored.}
      encrypted: {type: boolean, description: Whether the backup is encrypted.}
      retention_days: {type: number, description: How many days the backup is kept.}
      size_gb: {type: number, description: The estimated size in gigabytes.}
  Snapshot:
    description: A saved snapshot in the history list.
    key: [name]
    variables:
      name: {type: text, description: The name of the snapshot.}
      taken: {type: date, description: The day it was taken.}
      verified: {type: boolean, description: Whether it passed verification.}
  JobResult:
    description: The outcome of the backup or restore.
    variables:
      completed: {type: boolean, description: Whether it completed.}
actions:
  RunBackup:
    description: Start the backup.
    requires: [Job.device]
    clears: [JobResult]
  Restore:
    description: Restore from a snapshot.
    row: Snapshot
    clears: [JobResult]
  DeleteSnapshot:
    description: Permanently delete a snapshot.
    row: Snapshot
