app: telescope
locale: en_US
predicates:
  Session:
    description: The remote observing session about to be reserved.
    variables:
      target: {type: text, description: 'The object to image, such as "M13".'}
      site: {type: enum, values: [Chile, Namibia, Spain, Utah], description: The observatory site.}
      filter: {type: enum, values: [Luminance, H-alpha, OIII], description: The camera filter.}
      night: {type: date, description: The night of the session.}
      start: {type: time, description: When the session starts.}
      exposures: {type: number, description: The number of exposures.}
      cost: {type: number, currency: USD, description: What the session costs.}
      guided: {type: boolean, description: Whether autoguiding is on.}
  Forecast:
    description: The sky forecast for the session.
    variables:
      cloud_cover: {type: number, description: Cloud cover in percent.}
      moon: {type: number, description: Moon illumination in percent.}
  Dataset:
    description: An image dataset in the user's library.
    key: [name]
    variables:
      name: {type: text, description: The name of the dataset.}
      size_gb: {type: number, description: Its size in gigabytes.}
      downloaded: {type: boolean, description: Whether it has been downloaded.}
  Reservation:
    description: The outcome of reserving.
    variables:
      scheduled: {type: boolean, description: Whether the session was scheduled.}
actions:
  ReserveSession:
    description: Reserve telescope time for the session.
    requires: [Session.target]
    clears: [Reservation]
  DeleteDataset:
    description: Delete a dataset for good.
    row: Dataset
  PublishDataset:
    description: Publish a dataset to the public gallery.
    row: Dataset
