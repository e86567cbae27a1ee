import vsac.monitors.bank.BalanceMonitor
import vsac.monitors.bank.Facts.Account
import vsac.monitors.bank.Facts.Receipt
import vsac.monitors.bank.Facts.Transfer
import vsac.monitors.bank.TransferMonitor

fun main() {
    val given = BalanceMonitor.Given().payee("Rowan Ellis").amount("12.50".toBigDecimal())
    val monitor = BalanceMonitor(given)
    val transfer = Transfer().payee("Rowan Ellis").account(Transfer.Account.CHECKING)

    monitor.observe(transfer.amountShown("$125.00"), Account().balance(100))
    println(monitor.attemptSend().message)

    monitor.observe(Transfer().amount(12.5))
    repeat(2) { println(monitor.attemptSend().message) }

    monitor.observe(Receipt().sent(true), Account().balanceShown("$87.50"))
    println(monitor.attemptDone().allowed())

    val unknown = transfer.account(Transfer.Account.SAVINGS).amount(null)
    println(TransferMonitor().permitsSend(unknown).failed.map { it.variable }.distinct().single())
}
