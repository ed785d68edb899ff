# Grades every push. The job fails when a stage that you have started does not pass.
grade:
  image: debian:12
  timeout: 30 minutes
  before_script:
    - apt-get update && apt-get install -y --no-install-recommends make
  script:
    - mkdir -p build
    - make -s grade FORMAT=junit >build/report.xml || true
    - make grade
  artifacts:
    when: always
    reports:
      junit: build/report.xml
