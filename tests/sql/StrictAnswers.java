/* Prints strict.yaml, with the answers of the StrictMath functions that Spark calls:
 *     java StrictAnswers.java [RANDOM_ROWS] > strict.yaml */
import java.util.*;
import java.util.function.*;
import java.util.stream.*;

public class StrictAnswers {
    static void kernel(String name, String select, DoubleStream inputs, DoubleFunction<double[]> f) {
        System.out.printf("  %s:%n    input: {x: double}%n    select: {%s}%n    examples:%n", name, select);
        double[] xs = inputs.toArray();
        System.out.println("      - rows:");
        for (double x : xs)
            System.out.println("          - [" + x + "]");
        System.out.println("        expect:");
        for (double x : xs)
            System.out.println("          - " + Arrays.toString(f.apply(x)));
    }

    public static void main(String[] args) {
        int count = args.length > 0 ? Integer.parseInt(args[0]) : 20;
        Random random = new Random(1);
        System.out.println("# Written by StrictAnswers.java.\nversion: 1\nkernels:");
        DoubleStream inputs = Stream.of(
                IntStream.range(-5, 32).mapToDouble(i -> Math.scalb(1.0, i)),
                IntStream.range(-5, 16).mapToDouble(i -> Double.parseDouble("1e" + i)),
                DoubleStream.of(Double.MIN_VALUE, Double.MAX_VALUE, 81, 243),
                random.doubles(count, 0.5, 2), random.doubles(count, 1 - 3e-6, 1 + 3e-6),
                random.longs(count, 1, 0x7ffL << 52).mapToDouble(Double::longBitsToDouble))
            .flatMapToDouble(s -> s);
        kernel("logarithms", "e: ln(x), two: log2(x), ten: log10(x), three: 'log(3, x)'", inputs,
               x -> new double[] {StrictMath.log(x), StrictMath.log(x) / StrictMath.log(2),
                                  StrictMath.log10(x), StrictMath.log(x) / StrictMath.log(3)});
        kernel("whole_powers", "a: 'pow(10, abs(x))', b: 'pow(x, 5)', c: cbrt(x * x * x)",
               IntStream.range(-7, 15).asDoubleStream(),
               x -> new double[] {StrictMath.pow(10, Math.abs(x)), StrictMath.pow(x, 5),
                                  StrictMath.cbrt(x * x * x)});
    }
}
