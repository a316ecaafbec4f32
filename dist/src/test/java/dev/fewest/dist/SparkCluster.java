package dev.fewest.dist;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** A standalone master and two one-core workers on loopback, run from the given jars. */
final class SparkCluster implements AutoCloseable {
    static final String LOOPBACK = "127.0.0.1";

    private final List<Launcher.Running> daemons = new ArrayList<>();
    private final Path home;
    private final int port = freePort();

    SparkCluster(Path home, Path jars) throws IOException {
        this.home = home;
        Files.createSymbolicLink(home.resolve("jars"), jars);
    }

    void start() {
        daemon("master.Master", "--port", Integer.toString(port));
        Launcher.waitUntil("the master listens", this::masterListens);
        for (String name : List.of("first", "second")) {
            daemon(
                    "worker.Worker",
                    "--cores",
                    "1",
                    "--memory",
                    "2g",
                    "--work-dir",
                    home.resolve(name).toString(),
                    url());
        }
    }

    String url() {
        return "spark://" + LOOPBACK + ":" + port;
    }

    /** The executors that this cluster's workers are running. */
    List<ProcessHandle> executors() {
        return daemons.stream()
                .flatMap(daemon -> daemon.process().children())
                .filter(child -> child.info().command().orElse("").endsWith("/java"))
                .toList();
    }

    @Override
    public void close() {
        daemons.forEach(Launcher.Running::close);
    }

    /** Keeps a Spark process's traffic on loopback and its files in the folder. */
    static Launcher confined(Launcher launcher, Path folder) {
        return launcher.with("SPARK_LOCAL_IP", LOOPBACK)
                .with("SPARK_LOCAL_HOSTNAME", LOOPBACK)
                .with("SPARK_LOCAL_DIRS", folder.toString());
    }

    static int freePort() {
        try (ServerSocket socket = new ServerSocket(0, 1, InetAddress.getByName(LOOPBACK))) {
            return socket.getLocalPort();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private boolean masterListens() {
        assertThat(daemons.get(0).process().isAlive())
                .as("the master is running")
                .isTrue();
        try (Socket socket = new Socket(LOOPBACK, port)) {
            return socket.isConnected();
        } catch (IOException notYet) {
            return false;
        }
    }

    private void daemon(String className, String... arguments) {
        List<String> words = new ArrayList<>(List.of(
                "-Xmx512m",
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC",
                "-Dspark.master.rest.enabled=false",
                "-cp",
                home + "/jars/*",
                "org.apache.spark.deploy." + className,
                "--host",
                LOOPBACK,
                "--webui-port",
                "0"));
        words.addAll(List.of(arguments));
        daemons.add(confined(new Launcher(Path.of(System.getProperty("java.home"), "bin/java"), home), home)
                .with("SPARK_HOME", home.toString())
                .with("SPARK_SCALA_VERSION", "2.13")
                .start(words.toArray(String[]::new)));
    }
}
