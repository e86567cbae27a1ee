app: llm
predicates:
  Chat:
    on: {id: chat-screen}
    variables:
      prompt: {type: text, read: {id: chat-input}, placeholder: ""}
  Reply:
    variables:
      text: {type: text, read: {id: assistant-message}}
  Confirmation:
    variables:
      title: {type: enum, values: [Delete Model, Delete Image Model], read: {text: [Delete Model, Delete Image Model]}}
actions:
  Send: {tap: {id: send-button}, clears: [Reply]}
  DeleteModel: {tap: {text: Delete}}
