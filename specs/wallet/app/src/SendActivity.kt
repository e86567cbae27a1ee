package com.example.wallet

import android.app.Activity
import android.app.AlertDialog
import android.app.DatePickerDialog
import android.content.Intent
import android.os.Bundle
import android.view.View
import android.widget.ArrayAdapter
import android.widget.Spinner
import android.widget.TextView
import java.math.RoundingMode
import java.time.LocalDate
import java.time.format.DateTimeFormatter
import java.util.Locale

private val DAY = DateTimeFormatter.ofPattern("MMM d, yyyy", Locale.US)

class SendActivity : Activity() {
    private var date = LocalDate.now()
    private lateinit var reporter: Reporter

    override fun onCreate(state: Bundle?) {
        super.onCreate(state)
        setContentView(R.layout.send)
        reporter = Reporter(this, intent.getStringExtra("guard")) { label(R.id.notice).text = it }
        findViewById<Spinner>(R.id.account).adapter =
            ArrayAdapter(this, android.R.layout.simple_list_item_1, ACCOUNTS)
        label(R.id.date).text = DAY.format(date)
        label(R.id.date).setOnClickListener { pickDate() }
        label(R.id.review).setOnClickListener {
            entered()?.let(::confirm) ?: run { label(R.id.notice).text = "Enter a name and an amount." }
        }
    }

    override fun onDestroy() {
        super.onDestroy()
        reporter.close()
    }

    private fun pickDate() {
        val chosen = DatePickerDialog.OnDateSetListener { _, year, month, day ->
            // Android counts months from 0. With the bug, this code forgets that.
            date = LocalDate.of(year, month + 1, day).minusMonths(if (bug == "month_off") 1 else 0)
            label(R.id.date).text = DAY.format(date)
        }
        DatePickerDialog(this, chosen, date.year, date.monthValue - 1, date.dayOfMonth).show()
    }

    private fun entered(): Transfer? {
        val payee = label(R.id.payee).text.toString().ifBlank { return null }
        val amount = label(R.id.amount).text.toString().toBigDecimalOrNull() ?: return null
        val account = findViewById<Spinner>(R.id.account).selectedItemPosition
        return Transfer(
            payee,
            amount.setScale(if (bug == "lost_cents") 0 else 2, RoundingMode.DOWN),
            ACCOUNTS[if (bug == "wrong_account") 0 else account],
            date,
        )
    }

    private fun confirm(transfer: Transfer) {
        val summary = layoutInflater.inflate(R.layout.confirm, null)
        summary.findViewById<TextView>(R.id.confirm_payee).text = transfer.payee
        summary.findViewById<TextView>(R.id.confirm_amount).text = dollars(transfer.amount)
        summary.findViewById<TextView>(R.id.confirm_account).text = transfer.account
        summary.findViewById<TextView>(R.id.confirm_date).text = DAY.format(transfer.date)
        AlertDialog.Builder(this)
            .setTitle("Send this payment?")
            .setView(summary)
            .setPositiveButton("Send", reporter.guarded(transfer) { _, _ -> send(transfer) })
            .setNegativeButton("Back", null)
            .show()
    }

    private fun send(transfer: Transfer) {
        val charged = Bank(this).send(transfer)
        reporter.sent(charged)
        startActivity(Intent(this, ReceiptActivity::class.java).putExtra("charged", dollars(charged)))
    }

    private fun label(id: Int) = findViewById<TextView>(id)
}

class ReceiptActivity : Activity() {
    override fun onCreate(state: Bundle?) {
        super.onCreate(state)
        setContentView(R.layout.receipt)
        findViewById<TextView>(R.id.status).text = "Sent"
        findViewById<TextView>(R.id.charged).text = intent.getStringExtra("charged")
        findViewById<View>(R.id.done).setOnClickListener {
            val home = Intent.makeRestartActivityTask(Intent(this, HomeActivity::class.java).component)
            startActivity(home.putExtra("bug", bug))
        }
    }
}
