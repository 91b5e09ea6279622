FROM image-registry.openshift-image-registry.svc:5000/openshift/httpd:latest
COPY --chown=1001:0 index.html /var/www/html/index.html
RUN echo "<p>Built on $(date).</p>" >>/var/www/html/index.html
EXPOSE 8080
CMD ["run-httpd"]
