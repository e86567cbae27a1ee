package com.example.wallet

import android.app.Activity
import android.content.DialogInterface.OnClickListener
import java.math.BigDecimal
import vsac.apps.wallet.Actions
import vsac.apps.wallet.state.Payment
import vsac.apps.wallet.state.Receipt
import vsac.guard.Guard

/**
 * The developer library. Given the port of `vsac guard --listen` in the extra `guard`, the app
 * sends no money unless that allows it. Without a port, the library does nothing.
 */
class Reporter(activity: Activity, port: String?, onFeedback: (String) -> Unit) {
    private val guard = Guard(Actions.APP, activity::runOnUiThread).onFeedback(onFeedback)

    init {
        if (port != null) guard.address("127.0.0.1", port.toInt()).required().start()
    }

    fun guarded(transfer: Transfer, send: OnClickListener): OnClickListener {
        val (payee, amount, account, date) = transfer
        val payment = Payment().payee(payee).amount(amount).account(account).date(date)
        guard.observe(payment)
        return guard.wrap(OnClickListener::class.java, { Actions.send() }, send)
    }

    fun sent(charged: BigDecimal) = guard.observe(Receipt().sent(true).charged(charged))

    fun close() = guard.close()
}
