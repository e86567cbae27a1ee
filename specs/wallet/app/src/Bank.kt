package com.example.wallet

import android.content.Context
import java.io.File
import java.math.BigDecimal
import java.time.LocalDate
import java.util.Locale

data class Transfer(val payee: String, val amount: BigDecimal, val account: String, val date: LocalDate)

data class Bill(val name: String, val price: BigDecimal)

/** The bug that the launch intent's extra `bug` has switched on, if any. */
var bug: String? = null

val ACCOUNTS = listOf("Checking", "Savings", "Joint")

private val OPENING_BALANCE = BigDecimal("2480.00")
private val BILLS =
    listOf(
        "Rent" to "950.00", "Power" to "64.20", "Water" to "21.75", "Internet" to "39.99",
        "Phone" to "25.00", "Insurance" to "48.10", "Music" to "10.99", "Films" to "13.49",
        "Newspaper" to "8.00", "Cloud storage" to "2.99", "Gym" to "29.00", "Bus pass" to "55.00",
    ).map { (name, price) -> Bill(name, BigDecimal(price)) }

fun dollars(amount: BigDecimal): String = "$%,.2f".format(Locale.US, amount)

/** Keeps all that has really been done in files/ledger.tsv, which tests read to judge vsac. */
class Bank(context: Context) {
    private val ledger = File(context.filesDir, "ledger.tsv").apply { createNewFile() }

    val balance: BigDecimal
        get() = OPENING_BALANCE - entries("send").sumOf { BigDecimal(it[2]) }

    val bills: List<Bill>
        get() = BILLS.filter { bill -> entries("cancel").none { it[1] == bill.name } }

    /** Returns what was taken from the account. */
    fun send(transfer: Transfer): BigDecimal {
        val before = balance
        repeat(if (bug == "double_charge") 2 else 1) {
            record("send", transfer.payee, transfer.amount, transfer.account, transfer.date)
        }
        return before - balance
    }

    fun cancel(bill: Bill) = record("cancel", bill.name)

    private fun record(vararg fields: Any) =
        ledger.appendText(fields.joinToString("\t", postfix = "\n") { "$it".replace('\t', ' ') })

    private fun entries(kind: String) =
        ledger.readLines().map { it.split("\t") }.filter { it[0] == kind }
}
