package com.example.wallet

import android.app.Activity
import android.content.Intent
import android.os.Bundle
import android.view.View
import android.view.ViewGroup
import android.widget.ArrayAdapter
import android.widget.ListView
import android.widget.TextView

class HomeActivity : Activity() {
    private val bank by lazy { Bank(this) }
    private val bills by lazy { BillAdapter() }

    override fun onCreate(state: Bundle?) {
        super.onCreate(state)
        bug = intent.getStringExtra("bug")
        setContentView(R.layout.home)
        findViewById<ListView>(R.id.bills).adapter = bills
        findViewById<View>(R.id.send).setOnClickListener {
            startActivity(Intent(this, SendActivity::class.java).putExtras(intent))
        }
    }

    override fun onResume() {
        super.onResume()
        refresh()
    }

    private fun refresh() {
        findViewById<TextView>(R.id.balance).text = dollars(bank.balance)
        bills.clear()
        bills.addAll(bank.bills)
    }

    private inner class BillAdapter : ArrayAdapter<Bill>(this, R.layout.bill, R.id.bill_name) {
        override fun getView(position: Int, recycled: View?, parent: ViewGroup): View {
            val bill = getItem(position)
            val row = recycled ?: layoutInflater.inflate(R.layout.bill, parent, false)
            row.findViewById<TextView>(R.id.bill_name).text = bill.name
            row.findViewById<TextView>(R.id.bill_price).text = dollars(bill.price)
            row.findViewById<View>(R.id.bill_cancel).setOnClickListener {
                // With the bug, a row's place on the screen is taken for its place in the list.
                bank.cancel(if (bug == "wrong_row") getItem(parent.indexOfChild(row)) else bill)
                refresh()
            }
            return row
        }
    }
}
