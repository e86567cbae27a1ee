app: renderfarm
locale: en_US
predicates:
  Render:
    description: The render job about to be submitted.
    variables:
      scene: {type: text, description: 'The name of the scene, such as "Title Card".'}
      resolution: {type: enum, values: [720p, 1080p, 4K], description: The output resolution.}
      frames: {type: number, description: How many frames are rendered.}
      priority: {type: enum, values: [Low, Normal, High], description: The place in the queue.}
      denoise: {type: boolean, description: Whether the frames are denoised.}
      estimate: {type: duration, description: The estimated render time.}
      cost: {type: number, currency: USD, description: The price of the job.}
  Job:
    description: A job in the list of running jobs.
    key: [name]
    variables:
      name: {type: text, description: The name of the running job.}
      progress: {type: number, description: How far along it is in percent.}
      stalled: {type: boolean, description: Whether it has stopped making progress.}
  SubmitResult:
    description: The outcome of submitting the render job.
    variables:
      queued: {type: boolean, description: Whether the job was queued.}
actions:
  SubmitRender:
    description: Submit the render job.
    requires: [Render.scene]
    clears: [SubmitResult]
  AbortJob:
    description: Abort a running job.
    row: Job
