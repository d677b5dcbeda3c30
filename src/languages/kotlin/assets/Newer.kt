// What solutions commonly use from Kotlin 1.4 to 1.6, for compilers that are older. This package is
// one that every file imports.
package kotlin.io

fun readln(): String = readLine() ?: throw RuntimeException("EOF has already been reached")
fun readlnOrNull(): String? = readLine()

val Char.code: Int get() = toInt()
fun Char.digitToInt(): Int = toString().toInt()
fun String.lowercase(): String = toLowerCase()
fun String.uppercase(): String = toUpperCase()
fun StringBuilder.appendLine(value: Any? = ""): StringBuilder = append(value).append('\n')

inline fun <T> Iterable<T>.sumOf(value: (T) -> Int): Int = sumBy(value)
inline fun <T> Array<T>.sumOf(value: (T) -> Int): Int = sumBy(value)
inline fun IntArray.sumOf(value: (Int) -> Int): Int = sumBy(value)

fun <T : Comparable<T>> Iterable<T>.maxOrNull(): T? = max()
fun <T : Comparable<T>> Iterable<T>.minOrNull(): T? = min()
fun IntArray.maxOrNull(): Int? = max()
fun IntArray.minOrNull(): Int? = min()
fun <T, R : Comparable<R>> Iterable<T>.maxOf(value: (T) -> R): R = map(value).max()!!
fun <T, R : Comparable<R>> Iterable<T>.minOf(value: (T) -> R): R = map(value).min()!!
fun <T, R : Comparable<R>> Array<T>.maxOf(value: (T) -> R): R = map(value).max()!!
fun <T, R : Comparable<R>> Array<T>.minOf(value: (T) -> R): R = map(value).min()!!
fun <R : Comparable<R>> IntArray.maxOf(value: (Int) -> R): R = map(value).max()!!
fun <R : Comparable<R>> IntArray.minOf(value: (Int) -> R): R = map(value).min()!!
fun <T> Iterable<T>.minWithOrNull(order: Comparator<in T>): T? = minWith(order)
fun <T> Iterable<T>.maxWithOrNull(order: Comparator<in T>): T? = maxWith(order)

fun <T> MutableList<T>.removeFirst(): T = removeAt(0)
fun <T> MutableList<T>.removeLast(): T = removeAt(lastIndex)

typealias ArrayDeque<T> = java.util.LinkedList<T>
