"""A small app for the encoder's tests."""

from datetime import date

from vsac.compiler.schema import parse_schema
from vsac.diagnostics import Source

TODAY = date(2026, 3, 14)
APP = """\
app: bank
locale: en_US
predicates:
  Transfer:
    variables:
      payee: {type: text, description: Who gets the money., aliases: {Mum: [Ada Ellis]}}
      amount: {type: number, currency: USD}
      account: {type: enum, values: [Joint checking, Own checking, Savings]}
      date: {type: date}
      time: {type: time}
      hour: {type: number}
      note: {type: text, default: Thanks}
      pin: {type: text, secret: true, exact: true}
      private: {type: boolean}
  Receipt:
    variables:
      confirmed: {type: boolean}
  Payee:
    key: [name]
    variables:
      name: {type: text}
actions:
  Send: {description: Pay someone., requires: [Transfer.payee]}
"""
SCHEMA = parse_schema(Source("app.yaml", APP))
